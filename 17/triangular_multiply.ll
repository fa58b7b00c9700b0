declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v72 = alloca i1
  %v104 = alloca [4 x i64], align 64
  %v122 = alloca i64
  %v134 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 80
  %v5 = load double, ptr %v4
  %v6 = getelementptr i8, ptr %v3, i64 96
  %v7 = load i64, ptr %v6
  %v8 = inttoptr i64 %v7 to ptr
  %v9 = getelementptr i8, ptr %v3, i64 88
  %v10 = load i64, ptr %v9
  %v11 = add i64 %a0, 88
  %v12 = inttoptr i64 %v11 to ptr
  %v13 = getelementptr i8, ptr %v12, i64 16
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v12, i64 24
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = inttoptr i64 %v16 to ptr
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v19, i64 8
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 128
  %v26 = load i64, ptr %v25
  %v27 = inttoptr i64 %v26 to ptr
  %v28 = getelementptr i8, ptr %v3, i64 120
  %v29 = load i64, ptr %v28
  %v30 = add i64 %a0, 120
  %v31 = inttoptr i64 %v30 to ptr
  %v32 = getelementptr i8, ptr %v31, i64 16
  %v33 = load i64, ptr %v32
  %v34 = getelementptr i8, ptr %v31, i64 24
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = icmp eq i64 %v18, 22
  %v45 = and i1 true, %v44
  %v46 = icmp eq i64 %v20, 176
  %v47 = icmp slt i64 22, 2
  %v48 = or i1 %v46, %v47
  %v49 = icmp eq i64 484, 0
  %v50 = or i1 %v48, %v49
  %v51 = and i1 %v45, %v50
  %v52 = icmp eq i64 %v22, 22
  %v53 = and i1 %v51, %v52
  %v54 = icmp eq i64 %v24, 8
  %v55 = or i1 %v54, %v47
  %v56 = or i1 %v55, %v49
  %v57 = and i1 %v53, %v56
  %v58 = icmp eq i64 %v37, 22
  %v59 = and i1 %v57, %v58
  %v60 = icmp eq i64 %v39, 208
  %v61 = or i1 %v60, %v47
  %v62 = icmp eq i64 572, 0
  %v63 = or i1 %v61, %v62
  %v64 = and i1 %v59, %v63
  %v65 = icmp eq i64 %v41, 26
  %v66 = and i1 %v64, %v65
  %v67 = icmp eq i64 %v43, 8
  %v68 = icmp slt i64 26, 2
  %v69 = or i1 %v67, %v68
  %v70 = or i1 %v69, %v62
  %v71 = and i1 %v66, %v70
  store i1 %v71, ptr %v72
  %v73 = getelementptr i8, ptr %v12, i64 8
  %v74 = load i64, ptr %v73
  %v75 = add i64 %v74, 0
  %v76 = add i64 %v74, 3872
  %v77 = getelementptr i8, ptr %v31, i64 8
  %v78 = load i64, ptr %v77
  %v79 = add i64 %v78, 0
  %v80 = add i64 %v78, 4576
  %v81 = icmp sle i64 %v76, %v79
  %v82 = icmp sle i64 %v80, %v75
  %v83 = or i1 %v81, %v82
  %v84 = or i1 %v49, %v62
  %v85 = or i1 %v83, %v84
  %v86 = load i1, ptr %v72
  %v87 = and i1 %v86, %v85
  store i1 %v87, ptr %v72
  %v88 = load i1, ptr %v72
  %v89 = xor i1 %v88, -1
  br i1 %v89, label %b90, label %b91, !prof !0
b90:
  ret i64 -1
b92:
  br label %b91
b91:
  %v93 = load i64, ptr %v1
  %v94 = sub i64 %v93, 19220
  store i64 %v94, ptr %v1
  %v95 = load i64, ptr %v1
  %v96 = icmp slt i64 %v95, 0
  br i1 %v96, label %b97, label %b98, !prof !0
b97:
  store i64 524288, ptr %v1
  %v99 = call i64 @thalweg_poll(i64 %a0)
  %v100 = icmp slt i64 %v99, 0
  br i1 %v100, label %b101, label %b102
b101:
  store i64 %v99, ptr %v0
  br label %b2
b103:
  br label %b102
b102:
  br label %b98
b98:
  store ptr %v8, ptr %v104
  %v105 = getelementptr i8, ptr %v104, i64 8
  store i64 %v10, ptr %v105
  %v106 = getelementptr i8, ptr %v104, i64 16
  store ptr %v27, ptr %v106
  %v107 = getelementptr i8, ptr %v104, i64 24
  store i64 %v29, ptr %v107
  %v108 = ptrtoint ptr %v104 to i64
  %v109 = icmp sgt i64 4, 0
  br i1 %v109, label %b110, label %b111
b110:
  %v112 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line60 to i64), i64 %v108, i64 %a0, i64 4, i64 19220, i64 0)
  %v113 = icmp ne i64 %v112, 0
  br i1 %v113, label %b114, label %b115, !prof !0
b114:
  store i64 %v112, ptr %v0
  br label %b2
b116:
  br label %b115
b115:
  br label %b111
b111:
  %v117 = getelementptr i8, ptr %v27, i64 4512
  %v118 = load <8 x double>, ptr %v117, align 1
  %v119 = insertelement <1 x double> poison, double %v5, i32 0
  %v120 = shufflevector <1 x double> %v119, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v121 = fmul <8 x double> %v118, %v120
  store i64 0, ptr %v122
  %v131 = shufflevector <1 x double> %v119, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b123
b123:
  %v125 = load i64, ptr %v122
  %v126 = icmp sge i64 %v125, 17
  br i1 %v126, label %b124, label %b127
b127:
  %v128 = mul i64 %v125, 256
  %v129 = getelementptr i8, ptr %v27, i64 %v128
  %v130 = load <32 x double>, ptr %v129, align 1
  %v132 = fmul <32 x double> %v130, %v131
  store <32 x double> %v132, ptr %v129, align 1
  %v133 = add nsw i64 %v125, 1
  store i64 %v133, ptr %v122
  br label %b123
b124:
  store i64 544, ptr %v134
  br label %b135
b135:
  %v137 = load i64, ptr %v134
  %v138 = icmp sge i64 %v137, 568
  br i1 %v138, label %b136, label %b139
b139:
  %v140 = mul i64 %v137, 8
  %v141 = getelementptr i8, ptr %v27, i64 %v140
  %v142 = load <8 x double>, ptr %v141, align 1
  %v143 = fmul <8 x double> %v142, %v120
  store <8 x double> %v143, ptr %v141, align 1
  %v144 = add nsw i64 %v137, 8
  store i64 %v144, ptr %v134
  br label %b135
b136:
  store <8 x double> %v121, ptr %v117, align 1
  store i64 0, ptr %v0
  br label %b2
b145:
  br label %b2
b2:
  %v146 = load i64, ptr %v0
  ret i64 %v146
b147:
  unreachable
}
define internal i64 @task1_line60(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v13 = alloca i64
  %v26 = alloca [1408 x i8], align 64
  %v27 = alloca i64
  %v41 = alloca i64
  %v50 = alloca <8 x double>
  %v53 = alloca i64
  %v77 = alloca i64
  %v98 = alloca [1408 x i8], align 64
  %v99 = alloca i64
  %v115 = alloca i64
  %v124 = alloca <8 x double>
  %v127 = alloca i64
  %v153 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = add i64 0, %a2
  %v12 = add i64 0, %a3
  store i64 %v11, ptr %v13
  %v90 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b14
b14:
  %v16 = load i64, ptr %v13
  %v17 = icmp sge i64 %v16, %v12
  br i1 %v17, label %b15, label %b18
b18:
  %v19 = sub i64 %v16, 0
  %v21 = mul i64 %v16, 8
  %v22 = add i64 %v21, 8
  %v23 = icmp sle i64 %v22, 26
  br i1 %v23, label %b24, label %b25
b24:
  store i64 0, ptr %v27
  %v35 = mul i64 %v16, 64
  %v37 = getelementptr i8, ptr %v8, i64 %v35
  br label %b28
b28:
  %v30 = load i64, ptr %v27
  %v31 = icmp sge i64 %v30, 22
  br i1 %v31, label %b29, label %b32
b32:
  %v33 = mul i64 %v30, 64
  %v34 = getelementptr i8, ptr %v26, i64 %v33
  %v36 = mul i64 %v30, 208
  %v38 = getelementptr i8, ptr %v37, i64 %v36
  %v39 = load <8 x double>, ptr %v38, align 1
  store <8 x double> %v39, ptr %v34, align 1
  %v40 = add nsw i64 %v30, 1
  store i64 %v40, ptr %v27
  br label %b28
b29:
  store i64 0, ptr %v41
  br label %b42
b42:
  %v44 = load i64, ptr %v41
  %v45 = icmp sge i64 %v44, 22
  br i1 %v45, label %b43, label %b46
b46:
  %v47 = mul i64 %v44, 64
  %v48 = getelementptr i8, ptr %v26, i64 %v47
  %v49 = load <8 x double>, ptr %v48, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v50
  %v51 = mul i64 %v44, -1
  %v52 = add i64 %v51, 21
  store i64 0, ptr %v53
  %v60 = mul i64 %v44, 184
  %v62 = getelementptr i8, ptr %v4, i64 %v60
  br label %b54
b54:
  %v56 = load i64, ptr %v53
  %v57 = icmp sge i64 %v56, %v52
  br i1 %v57, label %b55, label %b58
b58:
  %v59 = load <8 x double>, ptr %v50
  %v61 = mul i64 %v56, 176
  %v63 = getelementptr i8, ptr %v62, i64 %v61
  %v64 = getelementptr i8, ptr %v63, i64 176
  %v65 = load double, ptr %v64, align 1
  %v66 = mul i64 %v56, 64
  %v67 = getelementptr i8, ptr %v48, i64 %v66
  %v68 = getelementptr i8, ptr %v67, i64 64
  %v69 = load <8 x double>, ptr %v68, align 1
  %v70 = insertelement <1 x double> poison, double %v65, i32 0
  %v71 = shufflevector <1 x double> %v70, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v72 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v71, <8 x double> %v69, <8 x double> %v59)
  store <8 x double> %v72, ptr %v50
  %v73 = add nsw i64 %v56, 1
  store i64 %v73, ptr %v53
  br label %b54
b55:
  %v74 = load <8 x double>, ptr %v50
  %v75 = fadd <8 x double> %v49, %v74
  store <8 x double> %v75, ptr %v48, align 1
  %v76 = add nsw i64 %v44, 1
  store i64 %v76, ptr %v41
  br label %b42
b43:
  store i64 0, ptr %v77
  br label %b78
b78:
  %v80 = load i64, ptr %v77
  %v81 = icmp sge i64 %v80, 22
  br i1 %v81, label %b79, label %b82
b82:
  %v83 = mul i64 %v80, 208
  %v84 = getelementptr i8, ptr %v37, i64 %v83
  %v85 = mul i64 %v80, 64
  %v86 = getelementptr i8, ptr %v26, i64 %v85
  %v87 = load <8 x double>, ptr %v86, align 1
  store <8 x double> %v87, ptr %v84, align 1
  %v88 = add nsw i64 %v80, 1
  store i64 %v88, ptr %v77
  br label %b78
b79:
  br label %b20
b89:
  br label %b25
b25:
  %v91 = mul i64 %v21, -1
  %v92 = add i64 %v91, 26
  %v93 = call i64 @llvm.smin.i64(i64 8, i64 %v92)
  %v94 = trunc i64 %v93 to i32
  %v95 = insertelement <1 x i32> poison, i32 %v94, i32 0
  %v96 = shufflevector <1 x i32> %v95, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v97 = icmp slt <8 x i32> %v90, %v96
  store i64 0, ptr %v99
  %v107 = mul i64 %v21, 8
  %v109 = getelementptr i8, ptr %v8, i64 %v107
  br label %b100
b100:
  %v102 = load i64, ptr %v99
  %v103 = icmp sge i64 %v102, 22
  br i1 %v103, label %b101, label %b104
b104:
  %v105 = mul i64 %v102, 64
  %v106 = getelementptr i8, ptr %v98, i64 %v105
  %v108 = mul i64 %v102, 208
  %v110 = getelementptr i8, ptr %v109, i64 %v108
  %v111 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v110, i32 1, <8 x i1> %v97, <8 x double> zeroinitializer)
  %v112 = load <8 x double>, ptr %v106, align 1
  %v113 = select <8 x i1> %v97, <8 x double> %v111, <8 x double> %v112
  store <8 x double> %v113, ptr %v106, align 1
  %v114 = add nsw i64 %v102, 1
  store i64 %v114, ptr %v99
  br label %b100
b101:
  store i64 0, ptr %v115
  br label %b116
b116:
  %v118 = load i64, ptr %v115
  %v119 = icmp sge i64 %v118, 22
  br i1 %v119, label %b117, label %b120
b120:
  %v121 = mul i64 %v118, 64
  %v122 = getelementptr i8, ptr %v98, i64 %v121
  %v123 = load <8 x double>, ptr %v122, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v124
  %v125 = mul i64 %v118, -1
  %v126 = add i64 %v125, 21
  store i64 0, ptr %v127
  %v134 = mul i64 %v118, 184
  %v136 = getelementptr i8, ptr %v4, i64 %v134
  br label %b128
b128:
  %v130 = load i64, ptr %v127
  %v131 = icmp sge i64 %v130, %v126
  br i1 %v131, label %b129, label %b132
b132:
  %v133 = load <8 x double>, ptr %v124
  %v135 = mul i64 %v130, 176
  %v137 = getelementptr i8, ptr %v136, i64 %v135
  %v138 = getelementptr i8, ptr %v137, i64 176
  %v139 = load double, ptr %v138, align 1
  %v140 = mul i64 %v130, 64
  %v141 = getelementptr i8, ptr %v122, i64 %v140
  %v142 = getelementptr i8, ptr %v141, i64 64
  %v143 = load <8 x double>, ptr %v142, align 1
  %v144 = insertelement <1 x double> poison, double %v139, i32 0
  %v145 = shufflevector <1 x double> %v144, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v146 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v145, <8 x double> %v143, <8 x double> %v133)
  store <8 x double> %v146, ptr %v124
  %v147 = add nsw i64 %v130, 1
  store i64 %v147, ptr %v127
  br label %b128
b129:
  %v148 = load <8 x double>, ptr %v124
  %v149 = fadd <8 x double> %v123, %v148
  %v150 = load <8 x double>, ptr %v122, align 1
  %v151 = select <8 x i1> %v97, <8 x double> %v149, <8 x double> %v150
  store <8 x double> %v151, ptr %v122, align 1
  %v152 = add nsw i64 %v118, 1
  store i64 %v152, ptr %v115
  br label %b116
b117:
  store i64 0, ptr %v153
  br label %b154
b154:
  %v156 = load i64, ptr %v153
  %v157 = icmp sge i64 %v156, 22
  br i1 %v157, label %b155, label %b158
b158:
  %v159 = mul i64 %v156, 208
  %v160 = getelementptr i8, ptr %v109, i64 %v159
  %v161 = mul i64 %v156, 64
  %v162 = getelementptr i8, ptr %v98, i64 %v161
  %v163 = load <8 x double>, ptr %v162, align 1
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v163, ptr %v160, i32 1, <8 x i1> %v97)
  %v164 = add nsw i64 %v156, 1
  store i64 %v164, ptr %v153
  br label %b154
b155:
  br label %b20
b20:
  %v165 = add nsw i64 %v16, 1
  store i64 %v165, ptr %v13
  br label %b14
b15:
  br label %b2
b2:
  %v166 = load i64, ptr %v0
  ret i64 %v166
b167:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
