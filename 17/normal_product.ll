declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare <64 x double> @llvm.fma.v64f64(<64 x double>, <64 x double>, <64 x double>)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v60 = alloca i1
  %v66 = alloca [1200 x i8], align 64
  %v78 = alloca [6 x i64], align 64
  %v100 = alloca i64
  store i64 0, ptr %v100
  %v123 = alloca [6 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = icmp eq i64 %v16, 150
  %v39 = and i1 true, %v38
  %v40 = icmp eq i64 %v18, 1600
  %v41 = icmp slt i64 150, 2
  %v42 = or i1 %v40, %v41
  %v43 = icmp eq i64 30000, 0
  %v44 = or i1 %v42, %v43
  %v45 = and i1 %v39, %v44
  %v46 = icmp eq i64 %v20, 200
  %v47 = and i1 %v45, %v46
  %v48 = icmp eq i64 %v22, 8
  %v49 = icmp slt i64 200, 2
  %v50 = or i1 %v48, %v49
  %v51 = or i1 %v50, %v43
  %v52 = and i1 %v47, %v51
  %v53 = icmp eq i64 %v35, 200
  %v54 = and i1 %v52, %v53
  %v55 = icmp eq i64 %v37, 8
  %v56 = or i1 %v55, %v49
  %v57 = icmp eq i64 200, 0
  %v58 = or i1 %v56, %v57
  %v59 = and i1 %v54, %v58
  store i1 %v59, ptr %v60
  %v61 = load i1, ptr %v60
  %v62 = xor i1 %v61, -1
  br i1 %v62, label %b63, label %b64, !prof !0
b63:
  ret i64 -1
b65:
  br label %b64
b64:
  %v67 = load i64, ptr %v1
  %v68 = sub i64 %v67, 20900
  store i64 %v68, ptr %v1
  %v69 = load i64, ptr %v1
  %v70 = icmp slt i64 %v69, 0
  br i1 %v70, label %b71, label %b72, !prof !0
b71:
  store i64 524288, ptr %v1
  %v73 = call i64 @thalweg_poll(i64 %a0)
  %v74 = icmp slt i64 %v73, 0
  br i1 %v74, label %b75, label %b76
b75:
  store i64 %v73, ptr %v0
  br label %b2
b77:
  br label %b76
b76:
  br label %b72
b72:
  store ptr %v6, ptr %v78
  %v79 = getelementptr i8, ptr %v78, i64 8
  store i64 %v8, ptr %v79
  %v80 = getelementptr i8, ptr %v78, i64 16
  store ptr %v25, ptr %v80
  %v81 = getelementptr i8, ptr %v78, i64 24
  store i64 %v27, ptr %v81
  %v82 = getelementptr i8, ptr %v78, i64 32
  store ptr %v66, ptr %v82
  %v83 = getelementptr i8, ptr %v78, i64 40
  store i64 0, ptr %v83
  %v84 = ptrtoint ptr %v78 to i64
  %v85 = icmp sgt i64 38, 0
  br i1 %v85, label %b86, label %b87
b86:
  %v88 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line10 to i64), i64 %v84, i64 %a0, i64 38, i64 20900, i64 1)
  %v89 = icmp ne i64 %v88, 0
  br i1 %v89, label %b90, label %b91, !prof !0
b90:
  store i64 %v88, ptr %v0
  br label %b2
b92:
  br label %b91
b91:
  br label %b87
b87:
  %v93 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 200)
  %v94 = extractvalue {i64, i1} %v93, 0
  %v95 = extractvalue {i64, i1} %v93, 1
  %v96 = xor i1 %v95, -1
  %v97 = icmp sge i64 200, 0
  %v98 = and i1 %v96, %v97
  %v99 = and i1 true, %v98
  %v101 = select i1 %v99, i64 %v94, i64 -1
  %v102 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v100, i64 %v101, ptr null)
  %v103 = icmp eq i64 %v102, 0
  br i1 %v103, label %b104, label %b105, !prof !0
b104:
  %v106 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v106, label %b107, label %b108
b107:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b108
b108:
  store i64 -3, ptr %v0
  br label %b2
b109:
  br label %b105
b105:
  %v110 = inttoptr i64 %v102 to ptr
  %v111 = getelementptr i8, ptr %v110, i64 64
  %v112 = load i64, ptr %v1
  %v113 = sub i64 %v112, 22212
  store i64 %v113, ptr %v1
  %v114 = load i64, ptr %v1
  %v115 = icmp slt i64 %v114, 0
  br i1 %v115, label %b116, label %b117, !prof !0
b116:
  store i64 524288, ptr %v1
  %v118 = call i64 @thalweg_poll(i64 %a0)
  %v119 = icmp slt i64 %v118, 0
  br i1 %v119, label %b120, label %b121
b120:
  store i64 %v118, ptr %v0
  br label %b2
b122:
  br label %b121
b121:
  br label %b117
b117:
  store ptr %v6, ptr %v123
  %v124 = getelementptr i8, ptr %v123, i64 8
  store i64 %v8, ptr %v124
  %v125 = getelementptr i8, ptr %v123, i64 16
  store ptr %v66, ptr %v125
  %v126 = getelementptr i8, ptr %v123, i64 24
  store i64 0, ptr %v126
  %v127 = getelementptr i8, ptr %v123, i64 32
  store ptr %v111, ptr %v127
  %v128 = getelementptr i8, ptr %v123, i64 40
  store i64 %v102, ptr %v128
  %v129 = ptrtoint ptr %v123 to i64
  %v130 = icmp sgt i64 4, 0
  br i1 %v130, label %b131, label %b132
b131:
  %v133 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line10 to i64), i64 %v129, i64 %a0, i64 4, i64 22212, i64 1)
  %v134 = icmp ne i64 %v133, 0
  br i1 %v134, label %b135, label %b136, !prof !0
b135:
  store i64 %v133, ptr %v0
  br label %b2
b137:
  br label %b136
b136:
  br label %b132
b132:
  call void @thalweg_retain(i64 %v102)
  %v138 = getelementptr i8, ptr %v3, i64 144
  store i64 %v102, ptr %v138
  %v139 = getelementptr i8, ptr %v3, i64 152
  store ptr %v111, ptr %v139
  %v140 = getelementptr i8, ptr %v3, i64 160
  store i64 200, ptr %v140
  %v141 = getelementptr i8, ptr %v3, i64 168
  store i64 8, ptr %v141
  store i64 0, ptr %v0
  br label %b2
b142:
  br label %b2
b2:
  %v143 = load i64, ptr %v100
  %v144 = icmp ne i64 %v143, 0
  br i1 %v144, label %b145, label %b146
b145:
  call void @thalweg_release(i64 %v143)
  br label %b146
b146:
  %v147 = load i64, ptr %v0
  ret i64 %v147
b148:
  unreachable
}
define internal i64 @task1_line10(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v17 = alloca i64
  %v24 = alloca <8 x double>
  %v25 = alloca <8 x double>
  %v26 = alloca <8 x double>
  %v27 = alloca <8 x double>
  %v28 = alloca <8 x double>
  %v29 = alloca <8 x double>
  %v30 = alloca <8 x double>
  %v31 = alloca <8 x double>
  %v32 = alloca <8 x double>
  %v33 = alloca <8 x double>
  %v34 = alloca <8 x double>
  %v35 = alloca <8 x double>
  %v36 = alloca <8 x double>
  %v37 = alloca <8 x double>
  %v38 = alloca <8 x double>
  %v39 = alloca <8 x double>
  %v40 = alloca i64
  %v119 = alloca <8 x double>
  %v120 = alloca <8 x double>
  %v121 = alloca <8 x double>
  %v122 = alloca <8 x double>
  %v123 = alloca <8 x double>
  %v124 = alloca <8 x double>
  %v125 = alloca <8 x double>
  %v126 = alloca <8 x double>
  %v127 = alloca <8 x double>
  %v128 = alloca <8 x double>
  %v129 = alloca <8 x double>
  %v130 = alloca <8 x double>
  %v131 = alloca <8 x double>
  %v132 = alloca <8 x double>
  %v133 = alloca <8 x double>
  %v134 = alloca <8 x double>
  %v135 = alloca i64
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
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = add i64 0, %a2
  %v16 = add i64 0, %a3
  store i64 %v15, ptr %v17
  br label %b18
b18:
  %v20 = load i64, ptr %v17
  %v21 = icmp sge i64 %v20, %v16
  br i1 %v21, label %b19, label %b22
b22:
  %v23 = sub i64 %v20, 0
  store <8 x double> splat (double 0x0000000000000000), ptr %v24
  store <8 x double> splat (double 0x0000000000000000), ptr %v25
  store <8 x double> splat (double 0x0000000000000000), ptr %v26
  store <8 x double> splat (double 0x0000000000000000), ptr %v27
  store <8 x double> splat (double 0x0000000000000000), ptr %v28
  store <8 x double> splat (double 0x0000000000000000), ptr %v29
  store <8 x double> splat (double 0x0000000000000000), ptr %v30
  store <8 x double> splat (double 0x0000000000000000), ptr %v31
  store <8 x double> splat (double 0x0000000000000000), ptr %v32
  store <8 x double> splat (double 0x0000000000000000), ptr %v33
  store <8 x double> splat (double 0x0000000000000000), ptr %v34
  store <8 x double> splat (double 0x0000000000000000), ptr %v35
  store <8 x double> splat (double 0x0000000000000000), ptr %v36
  store <8 x double> splat (double 0x0000000000000000), ptr %v37
  store <8 x double> splat (double 0x0000000000000000), ptr %v38
  store <8 x double> splat (double 0x0000000000000000), ptr %v39
  store i64 0, ptr %v40
  %v62 = mul i64 %v20, 6400
  %v64 = getelementptr i8, ptr %v4, i64 %v62
  %v71 = mul i64 %v20, 4
  %v72 = add i64 %v71, 2
  %v73 = call i64 @llvm.smin.i64(i64 %v72, i64 149)
  %v74 = mul i64 %v73, 1600
  %v75 = getelementptr i8, ptr %v4, i64 %v74
  %v78 = add i64 %v71, 3
  %v79 = call i64 @llvm.smin.i64(i64 %v78, i64 149)
  %v80 = mul i64 %v79, 1600
  %v81 = getelementptr i8, ptr %v4, i64 %v80
  br label %b41
b41:
  %v43 = load i64, ptr %v40
  %v44 = icmp sge i64 %v43, 192
  br i1 %v44, label %b42, label %b45
b45:
  %v46 = load <8 x double>, ptr %v24
  %v47 = load <8 x double>, ptr %v25
  %v48 = load <8 x double>, ptr %v26
  %v49 = load <8 x double>, ptr %v27
  %v50 = load <8 x double>, ptr %v28
  %v51 = load <8 x double>, ptr %v29
  %v52 = load <8 x double>, ptr %v30
  %v53 = load <8 x double>, ptr %v31
  %v54 = load <8 x double>, ptr %v32
  %v55 = load <8 x double>, ptr %v33
  %v56 = load <8 x double>, ptr %v34
  %v57 = load <8 x double>, ptr %v35
  %v58 = load <8 x double>, ptr %v36
  %v59 = load <8 x double>, ptr %v37
  %v60 = load <8 x double>, ptr %v38
  %v61 = load <8 x double>, ptr %v39
  %v63 = mul i64 %v43, 8
  %v65 = getelementptr i8, ptr %v64, i64 %v63
  %v66 = load <16 x double>, ptr %v65, align 1
  %v67 = getelementptr i8, ptr %v8, i64 %v63
  %v68 = load <16 x double>, ptr %v67, align 1
  %v69 = getelementptr i8, ptr %v65, i64 1600
  %v70 = load <16 x double>, ptr %v69, align 1
  %v76 = getelementptr i8, ptr %v75, i64 %v63
  %v77 = load <16 x double>, ptr %v76, align 1
  %v82 = getelementptr i8, ptr %v81, i64 %v63
  %v83 = load <16 x double>, ptr %v82, align 1
  store <8 x double> %v48, ptr %v24
  store <8 x double> %v49, ptr %v25
  %v84 = shufflevector <16 x double> %v66, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v85 = shufflevector <16 x double> %v68, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v86 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v84, <8 x double> %v85, <8 x double> %v46)
  store <8 x double> %v86, ptr %v26
  %v87 = shufflevector <16 x double> %v66, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v88 = shufflevector <16 x double> %v68, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v89 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v87, <8 x double> %v88, <8 x double> %v47)
  store <8 x double> %v89, ptr %v27
  store <8 x double> %v52, ptr %v28
  store <8 x double> %v53, ptr %v29
  %v90 = shufflevector <16 x double> %v70, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v91 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v90, <8 x double> %v85, <8 x double> %v50)
  store <8 x double> %v91, ptr %v30
  %v92 = shufflevector <16 x double> %v70, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v93 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v92, <8 x double> %v88, <8 x double> %v51)
  store <8 x double> %v93, ptr %v31
  store <8 x double> %v56, ptr %v32
  store <8 x double> %v57, ptr %v33
  %v94 = shufflevector <16 x double> %v77, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v95 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v94, <8 x double> %v85, <8 x double> %v54)
  store <8 x double> %v95, ptr %v34
  %v96 = shufflevector <16 x double> %v77, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v97 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> %v88, <8 x double> %v55)
  store <8 x double> %v97, ptr %v35
  store <8 x double> %v60, ptr %v36
  store <8 x double> %v61, ptr %v37
  %v98 = shufflevector <16 x double> %v83, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v99 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v98, <8 x double> %v85, <8 x double> %v58)
  store <8 x double> %v99, ptr %v38
  %v100 = shufflevector <16 x double> %v83, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v101 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v100, <8 x double> %v88, <8 x double> %v59)
  store <8 x double> %v101, ptr %v39
  %v102 = add nsw i64 %v43, 16
  store i64 %v102, ptr %v40
  br label %b41
b42:
  %v103 = load <8 x double>, ptr %v24
  %v104 = load <8 x double>, ptr %v25
  %v105 = load <8 x double>, ptr %v26
  %v106 = load <8 x double>, ptr %v27
  %v107 = load <8 x double>, ptr %v28
  %v108 = load <8 x double>, ptr %v29
  %v109 = load <8 x double>, ptr %v30
  %v110 = load <8 x double>, ptr %v31
  %v111 = load <8 x double>, ptr %v32
  %v112 = load <8 x double>, ptr %v33
  %v113 = load <8 x double>, ptr %v34
  %v114 = load <8 x double>, ptr %v35
  %v115 = load <8 x double>, ptr %v36
  %v116 = load <8 x double>, ptr %v37
  %v117 = load <8 x double>, ptr %v38
  %v118 = load <8 x double>, ptr %v39
  store <8 x double> %v103, ptr %v119
  store <8 x double> %v104, ptr %v120
  store <8 x double> %v105, ptr %v121
  store <8 x double> %v106, ptr %v122
  store <8 x double> %v107, ptr %v123
  store <8 x double> %v108, ptr %v124
  store <8 x double> %v109, ptr %v125
  store <8 x double> %v110, ptr %v126
  store <8 x double> %v111, ptr %v127
  store <8 x double> %v112, ptr %v128
  store <8 x double> %v113, ptr %v129
  store <8 x double> %v114, ptr %v130
  store <8 x double> %v115, ptr %v131
  store <8 x double> %v116, ptr %v132
  store <8 x double> %v117, ptr %v133
  store <8 x double> %v118, ptr %v134
  store i64 192, ptr %v135
  br label %b136
b136:
  %v138 = load i64, ptr %v135
  %v139 = icmp sge i64 %v138, 200
  br i1 %v139, label %b137, label %b140
b140:
  %v141 = load <8 x double>, ptr %v119
  %v142 = load <8 x double>, ptr %v120
  %v143 = load <8 x double>, ptr %v121
  %v144 = load <8 x double>, ptr %v122
  %v145 = load <8 x double>, ptr %v123
  %v146 = load <8 x double>, ptr %v124
  %v147 = load <8 x double>, ptr %v125
  %v148 = load <8 x double>, ptr %v126
  %v149 = load <8 x double>, ptr %v127
  %v150 = load <8 x double>, ptr %v128
  %v151 = load <8 x double>, ptr %v129
  %v152 = load <8 x double>, ptr %v130
  %v153 = load <8 x double>, ptr %v131
  %v154 = load <8 x double>, ptr %v132
  %v155 = load <8 x double>, ptr %v133
  %v156 = load <8 x double>, ptr %v134
  %v157 = mul i64 %v138, 8
  %v158 = getelementptr i8, ptr %v64, i64 %v157
  %v159 = load <8 x double>, ptr %v158, align 1
  %v160 = getelementptr i8, ptr %v8, i64 %v157
  %v161 = load <8 x double>, ptr %v160, align 1
  %v162 = getelementptr i8, ptr %v158, i64 1600
  %v163 = load <8 x double>, ptr %v162, align 1
  %v164 = getelementptr i8, ptr %v75, i64 %v157
  %v165 = load <8 x double>, ptr %v164, align 1
  %v166 = getelementptr i8, ptr %v81, i64 %v157
  %v167 = load <8 x double>, ptr %v166, align 1
  store <8 x double> %v142, ptr %v119
  store <8 x double> %v143, ptr %v120
  store <8 x double> %v144, ptr %v121
  %v168 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v159, <8 x double> %v161, <8 x double> %v141)
  store <8 x double> %v168, ptr %v122
  store <8 x double> %v146, ptr %v123
  store <8 x double> %v147, ptr %v124
  store <8 x double> %v148, ptr %v125
  %v169 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v163, <8 x double> %v161, <8 x double> %v145)
  store <8 x double> %v169, ptr %v126
  store <8 x double> %v150, ptr %v127
  store <8 x double> %v151, ptr %v128
  store <8 x double> %v152, ptr %v129
  %v170 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v165, <8 x double> %v161, <8 x double> %v149)
  store <8 x double> %v170, ptr %v130
  store <8 x double> %v154, ptr %v131
  store <8 x double> %v155, ptr %v132
  store <8 x double> %v156, ptr %v133
  %v171 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v167, <8 x double> %v161, <8 x double> %v153)
  store <8 x double> %v171, ptr %v134
  %v172 = add nsw i64 %v138, 8
  store i64 %v172, ptr %v135
  br label %b136
b137:
  %v173 = load <8 x double>, ptr %v119
  %v174 = load <8 x double>, ptr %v120
  %v175 = load <8 x double>, ptr %v121
  %v176 = load <8 x double>, ptr %v122
  %v177 = load <8 x double>, ptr %v123
  %v178 = load <8 x double>, ptr %v124
  %v179 = load <8 x double>, ptr %v125
  %v180 = load <8 x double>, ptr %v126
  %v181 = load <8 x double>, ptr %v127
  %v182 = load <8 x double>, ptr %v128
  %v183 = load <8 x double>, ptr %v129
  %v184 = load <8 x double>, ptr %v130
  %v185 = load <8 x double>, ptr %v131
  %v186 = load <8 x double>, ptr %v132
  %v187 = load <8 x double>, ptr %v133
  %v188 = load <8 x double>, ptr %v134
  %v189 = fadd <8 x double> %v173, %v175
  %v190 = fadd <8 x double> %v174, %v176
  %v191 = fadd <8 x double> %v189, %v190
  %v192 = shufflevector <8 x double> %v191, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v193 = fadd <8 x double> %v191, %v192
  %v194 = shufflevector <8 x double> %v193, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v195 = fadd <8 x double> %v193, %v194
  %v196 = shufflevector <8 x double> %v195, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v197 = fadd <8 x double> %v195, %v196
  %v198 = extractelement <8 x double> %v197, i32 0
  %v199 = fadd <8 x double> %v177, %v179
  %v200 = fadd <8 x double> %v178, %v180
  %v201 = fadd <8 x double> %v199, %v200
  %v202 = shufflevector <8 x double> %v201, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v203 = fadd <8 x double> %v201, %v202
  %v204 = shufflevector <8 x double> %v203, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v205 = fadd <8 x double> %v203, %v204
  %v206 = shufflevector <8 x double> %v205, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v207 = fadd <8 x double> %v205, %v206
  %v208 = extractelement <8 x double> %v207, i32 0
  %v209 = fadd <8 x double> %v181, %v183
  %v210 = fadd <8 x double> %v182, %v184
  %v211 = fadd <8 x double> %v209, %v210
  %v212 = shufflevector <8 x double> %v211, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v213 = fadd <8 x double> %v211, %v212
  %v214 = shufflevector <8 x double> %v213, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v215 = fadd <8 x double> %v213, %v214
  %v216 = shufflevector <8 x double> %v215, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v217 = fadd <8 x double> %v215, %v216
  %v218 = extractelement <8 x double> %v217, i32 0
  %v219 = fadd <8 x double> %v185, %v187
  %v220 = fadd <8 x double> %v186, %v188
  %v221 = fadd <8 x double> %v219, %v220
  %v222 = shufflevector <8 x double> %v221, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v223 = fadd <8 x double> %v221, %v222
  %v224 = shufflevector <8 x double> %v223, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v225 = fadd <8 x double> %v223, %v224
  %v226 = shufflevector <8 x double> %v225, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v227 = fadd <8 x double> %v225, %v226
  %v228 = extractelement <8 x double> %v227, i32 0
  %v229 = mul i64 %v20, 32
  %v230 = getelementptr i8, ptr %v12, i64 %v229
  store double %v198, ptr %v230, align 1
  %v231 = getelementptr i8, ptr %v230, i64 8
  store double %v208, ptr %v231, align 1
  %v232 = mul i64 %v73, 8
  %v233 = getelementptr i8, ptr %v12, i64 %v232
  store double %v218, ptr %v233, align 1
  %v234 = mul i64 %v79, 8
  %v235 = getelementptr i8, ptr %v12, i64 %v234
  store double %v228, ptr %v235, align 1
  %v236 = add nsw i64 %v20, 1
  store i64 %v236, ptr %v17
  br label %b18
b19:
  br label %b2
b2:
  %v237 = load i64, ptr %v0
  ret i64 %v237
b238:
  unreachable
}
define internal i64 @task2_line10(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v17 = alloca i64
  %v26 = alloca <64 x double>
  %v27 = alloca i64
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
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = add i64 0, %a2
  %v16 = add i64 0, %a3
  store i64 %v15, ptr %v17
  br label %b18
b18:
  %v20 = load i64, ptr %v17
  %v21 = icmp sge i64 %v20, %v16
  br i1 %v21, label %b19, label %b22
b22:
  %v23 = sub i64 %v20, 0
  %v24 = mul i64 %v20, 64
  %v25 = call i64 @llvm.smin.i64(i64 136, i64 %v24)
  store <64 x double> splat (double 0x0000000000000000), ptr %v26
  store i64 0, ptr %v27
  %v37 = mul i64 %v25, 8
  %v39 = getelementptr i8, ptr %v4, i64 %v37
  br label %b28
b28:
  %v30 = load i64, ptr %v27
  %v31 = icmp sge i64 %v30, 150
  br i1 %v31, label %b29, label %b32
b32:
  %v33 = load <64 x double>, ptr %v26
  %v34 = mul i64 %v30, 8
  %v35 = getelementptr i8, ptr %v8, i64 %v34
  %v36 = load double, ptr %v35, align 1
  %v38 = mul i64 %v30, 1600
  %v40 = getelementptr i8, ptr %v39, i64 %v38
  %v41 = load <64 x double>, ptr %v40, align 1
  %v42 = insertelement <1 x double> poison, double %v36, i32 0
  %v43 = shufflevector <1 x double> %v42, <1 x double> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v44 = call <64 x double> @llvm.fma.v64f64(<64 x double> %v43, <64 x double> %v41, <64 x double> %v33)
  store <64 x double> %v44, ptr %v26
  %v45 = add nsw i64 %v30, 1
  store i64 %v45, ptr %v27
  br label %b28
b29:
  %v46 = load <64 x double>, ptr %v26
  %v47 = getelementptr i8, ptr %v12, i64 %v37
  store <64 x double> %v46, ptr %v47, align 1
  %v48 = add nsw i64 %v20, 1
  store i64 %v48, ptr %v17
  br label %b18
b19:
  br label %b2
b2:
  %v49 = load i64, ptr %v0
  ret i64 %v49
b50:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
