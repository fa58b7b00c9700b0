declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare <16 x i32> @llvm.smin.v16i32(<16 x i32>, <16 x i32>)
declare <32 x i32> @llvm.smin.v32i32(<32 x i32>, <32 x i32>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v37 = alloca i1
  %v43 = alloca i64
  %v60 = alloca [1920 x i8], align 64
  %v64 = alloca i64
  %v85 = alloca i64
  %v99 = alloca i64
  %v126 = alloca [6 x i64], align 64
  %v144 = alloca [5 x i64], align 64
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
  %v23 = icmp eq i64 %v16, 60
  %v24 = and i1 true, %v23
  %v25 = icmp eq i64 %v18, 240
  %v26 = icmp slt i64 60, 2
  %v27 = or i1 %v25, %v26
  %v28 = icmp eq i64 3600, 0
  %v29 = or i1 %v27, %v28
  %v30 = and i1 %v24, %v29
  %v31 = icmp eq i64 %v20, 60
  %v32 = and i1 %v30, %v31
  %v33 = icmp eq i64 %v22, 4
  %v34 = or i1 %v33, %v26
  %v35 = or i1 %v34, %v28
  %v36 = and i1 %v32, %v35
  store i1 %v36, ptr %v37
  %v38 = load i1, ptr %v37
  %v39 = xor i1 %v38, -1
  br i1 %v39, label %b40, label %b41, !prof !0
b40:
  ret i64 -1
b42:
  br label %b41
b41:
  store i64 0, ptr %v43
  %v127 = getelementptr i8, ptr %v126, i64 8
  %v128 = getelementptr i8, ptr %v126, i64 16
  %v129 = getelementptr i8, ptr %v126, i64 24
  %v130 = getelementptr i8, ptr %v126, i64 32
  %v131 = getelementptr i8, ptr %v126, i64 40
  %v134 = ptrtoint ptr %v126 to i64
  %v145 = getelementptr i8, ptr %v144, i64 8
  %v146 = getelementptr i8, ptr %v144, i64 16
  %v147 = getelementptr i8, ptr %v144, i64 24
  %v148 = getelementptr i8, ptr %v144, i64 32
  %v153 = ptrtoint ptr %v144 to i64
  %v154 = icmp sgt i64 60, 0
  br label %b44
b44:
  %v46 = load i64, ptr %v43
  %v47 = icmp sge i64 %v46, 8
  br i1 %v47, label %b45, label %b48
b48:
  %v49 = load i64, ptr %v1
  %v50 = sub i64 %v49, 2
  store i64 %v50, ptr %v1
  %v51 = load i64, ptr %v1
  %v52 = icmp slt i64 %v51, 0
  br i1 %v52, label %b53, label %b54, !prof !0
b53:
  store i64 524288, ptr %v1
  %v55 = call i64 @thalweg_poll(i64 %a0)
  %v56 = icmp slt i64 %v55, 0
  br i1 %v56, label %b57, label %b58
b57:
  store i64 %v55, ptr %v0
  br label %b2
b59:
  br label %b58
b58:
  br label %b54
b54:
  %v61 = mul i64 %v46, 8
  %v62 = add i64 %v61, 8
  %v63 = call i64 @llvm.smin.i64(i64 %v62, i64 60)
  store i64 %v61, ptr %v64
  %v94 = mul i64 %v46, -1920
  %v95 = getelementptr i8, ptr %v60, i64 %v94
  %v112 = mul i64 %v46, -464
  %v113 = mul i64 %v63, 58
  %v114 = add i64 %v112, %v113
  %v115 = call i64 @llvm.smax.i64(i64 0, i64 %v114)
  %v132 = mul i64 %v46, -8
  %v133 = add i64 %v132, %v63
  %v135 = icmp sgt i64 %v133, 0
  br label %b65
b65:
  %v67 = load i64, ptr %v64
  %v68 = icmp sge i64 %v67, %v63
  br i1 %v68, label %b66, label %b69
b69:
  %v70 = load i64, ptr %v1
  %v71 = sub i64 %v70, 77
  store i64 %v71, ptr %v1
  %v72 = load i64, ptr %v1
  %v73 = icmp slt i64 %v72, 0
  br i1 %v73, label %b74, label %b75, !prof !0
b74:
  store i64 524288, ptr %v1
  %v76 = call i64 @thalweg_poll(i64 %a0)
  %v77 = icmp slt i64 %v76, 0
  br i1 %v77, label %b78, label %b79
b78:
  store i64 %v76, ptr %v0
  br label %b2
b80:
  br label %b79
b79:
  br label %b75
b75:
  %v81 = mul i64 %v67, 240
  %v82 = getelementptr i8, ptr %v6, i64 %v81
  %v83 = getelementptr i8, ptr %v82, i64 176
  %v84 = load <16 x i32>, ptr %v83, align 1
  store i64 0, ptr %v85
  %v96 = getelementptr i8, ptr %v95, i64 %v81
  br label %b86
b86:
  %v88 = load i64, ptr %v85
  %v89 = icmp sge i64 %v88, 1
  br i1 %v89, label %b87, label %b90
b90:
  %v91 = mul i64 %v88, 128
  %v92 = getelementptr i8, ptr %v82, i64 %v91
  %v93 = load <32 x i32>, ptr %v92, align 1
  %v97 = getelementptr i8, ptr %v96, i64 %v91
  store <32 x i32> %v93, ptr %v97, align 1
  %v98 = add nsw i64 %v88, 1
  store i64 %v98, ptr %v85
  br label %b86
b87:
  store i64 32, ptr %v99
  br label %b100
b100:
  %v102 = load i64, ptr %v99
  %v103 = icmp sge i64 %v102, 48
  br i1 %v103, label %b101, label %b104
b104:
  %v105 = mul i64 %v102, 4
  %v106 = getelementptr i8, ptr %v82, i64 %v105
  %v107 = load <16 x i32>, ptr %v106, align 1
  %v108 = getelementptr i8, ptr %v96, i64 %v105
  store <16 x i32> %v107, ptr %v108, align 1
  %v109 = add nsw i64 %v102, 16
  store i64 %v109, ptr %v99
  br label %b100
b101:
  %v110 = getelementptr i8, ptr %v96, i64 176
  store <16 x i32> %v84, ptr %v110, align 1
  %v111 = load i64, ptr %v1
  %v116 = sub i64 %v111, %v115
  store i64 %v116, ptr %v1
  %v117 = load i64, ptr %v1
  %v118 = icmp slt i64 %v117, 0
  br i1 %v118, label %b119, label %b120, !prof !0
b119:
  store i64 524288, ptr %v1
  %v121 = call i64 @thalweg_poll(i64 %a0)
  %v122 = icmp slt i64 %v121, 0
  br i1 %v122, label %b123, label %b124
b123:
  store i64 %v121, ptr %v0
  br label %b2
b125:
  br label %b124
b124:
  br label %b120
b120:
  store ptr %v6, ptr %v126
  store i64 %v8, ptr %v127
  store i64 %v46, ptr %v128
  store ptr %v60, ptr %v129
  store i64 0, ptr %v130
  store i64 %v67, ptr %v131
  br i1 %v135, label %b136, label %b137
b136:
  %v138 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line11 to i64), i64 %v134, i64 %a0, i64 %v133, i64 %v114, i64 0)
  %v139 = icmp ne i64 %v138, 0
  br i1 %v139, label %b140, label %b141, !prof !0
b140:
  store i64 %v138, ptr %v0
  br label %b2
b142:
  br label %b141
b141:
  br label %b137
b137:
  %v143 = add nsw i64 %v67, 1
  store i64 %v143, ptr %v64
  br label %b65
b66:
  store ptr %v6, ptr %v144
  store i64 %v8, ptr %v145
  store i64 %v46, ptr %v146
  store ptr %v60, ptr %v147
  store i64 0, ptr %v148
  %v149 = mul i64 %v46, -28320
  %v150 = mul i64 %v63, 3540
  %v151 = add i64 %v149, 180
  %v152 = add i64 %v151, %v150
  br i1 %v154, label %b155, label %b156
b155:
  %v157 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line11 to i64), i64 %v153, i64 %a0, i64 60, i64 %v152, i64 1)
  %v158 = icmp ne i64 %v157, 0
  br i1 %v158, label %b159, label %b160, !prof !0
b159:
  store i64 %v157, ptr %v0
  br label %b2
b161:
  br label %b160
b160:
  br label %b156
b156:
  %v162 = add nsw i64 %v46, 1
  store i64 %v162, ptr %v43
  br label %b44
b45:
  store i64 0, ptr %v0
  br label %b2
b163:
  br label %b2
b2:
  %v164 = load i64, ptr %v0
  ret i64 %v164
b165:
  unreachable
}
define internal i64 @task1_line11(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v18 = alloca i64
  %v43 = alloca i64
  %v58 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = mul i64 %v8, 8
  %v16 = add i64 %v15, %a2
  %v17 = add i64 %v15, %a3
  store i64 %v16, ptr %v18
  %v25 = mul i64 %v14, 4
  %v27 = getelementptr i8, ptr %v4, i64 %v25
  %v33 = mul i64 %v8, -1920
  %v34 = mul i64 %v14, 240
  %v35 = getelementptr i8, ptr %v10, i64 %v33
  %v36 = getelementptr i8, ptr %v35, i64 %v34
  %v37 = getelementptr i8, ptr %v36, i64 176
  br label %b19
b19:
  %v21 = load i64, ptr %v18
  %v22 = icmp sge i64 %v21, %v17
  br i1 %v22, label %b20, label %b23
b23:
  %v24 = sub i64 %v21, %v15
  %v26 = mul i64 %v21, 240
  %v28 = getelementptr i8, ptr %v27, i64 %v26
  %v29 = load i32, ptr %v28, align 1
  %v30 = getelementptr i8, ptr %v4, i64 %v26
  %v31 = getelementptr i8, ptr %v30, i64 176
  %v32 = load <16 x i32>, ptr %v31, align 1
  %v38 = load <16 x i32>, ptr %v37, align 1
  %v39 = insertelement <1 x i32> poison, i32 %v29, i32 0
  %v40 = shufflevector <1 x i32> %v39, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v41 = add <16 x i32> %v40, %v38
  %v42 = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %v32, <16 x i32> %v41)
  store i64 0, ptr %v43
  %v54 = shufflevector <1 x i32> %v39, <1 x i32> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b44
b44:
  %v46 = load i64, ptr %v43
  %v47 = icmp sge i64 %v46, 1
  br i1 %v47, label %b45, label %b48
b48:
  %v49 = mul i64 %v46, 128
  %v50 = getelementptr i8, ptr %v30, i64 %v49
  %v51 = load <32 x i32>, ptr %v50, align 1
  %v52 = getelementptr i8, ptr %v36, i64 %v49
  %v53 = load <32 x i32>, ptr %v52, align 1
  %v55 = add <32 x i32> %v54, %v53
  %v56 = call <32 x i32> @llvm.smin.v32i32(<32 x i32> %v51, <32 x i32> %v55)
  store <32 x i32> %v56, ptr %v50, align 1
  %v57 = add nsw i64 %v46, 1
  store i64 %v57, ptr %v43
  br label %b44
b45:
  store i64 32, ptr %v58
  br label %b59
b59:
  %v61 = load i64, ptr %v58
  %v62 = icmp sge i64 %v61, 48
  br i1 %v62, label %b60, label %b63
b63:
  %v64 = mul i64 %v61, 4
  %v65 = getelementptr i8, ptr %v30, i64 %v64
  %v66 = load <16 x i32>, ptr %v65, align 1
  %v67 = getelementptr i8, ptr %v36, i64 %v64
  %v68 = load <16 x i32>, ptr %v67, align 1
  %v69 = add <16 x i32> %v40, %v68
  %v70 = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %v66, <16 x i32> %v69)
  store <16 x i32> %v70, ptr %v65, align 1
  %v71 = add nsw i64 %v61, 16
  store i64 %v71, ptr %v58
  br label %b59
b60:
  store <16 x i32> %v42, ptr %v31, align 1
  %v72 = add nsw i64 %v21, 1
  store i64 %v72, ptr %v18
  br label %b19
b20:
  br label %b2
b2:
  %v73 = load i64, ptr %v0
  ret i64 %v73
b74:
  unreachable
}
define internal i64 @task2_line11(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v15 = alloca i64
  %v51 = alloca i64
  %v94 = alloca i64
  %v109 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = add i64 0, %a2
  %v14 = add i64 0, %a3
  store i64 %v13, ptr %v15
  %v43 = mul i64 %v8, 8
  %v45 = add i64 %v43, 8
  %v46 = call i64 @llvm.smin.i64(i64 %v45, i64 60)
  %v84 = mul i64 %v8, -1920
  %v86 = getelementptr i8, ptr %v10, i64 %v84
  br label %b16
b16:
  %v18 = load i64, ptr %v15
  %v19 = icmp sge i64 %v18, %v14
  br i1 %v19, label %b17, label %b20
b20:
  %v21 = sub i64 %v18, 0
  %v22 = load i64, ptr %v1
  %v23 = sub i64 %v22, 64
  store i64 %v23, ptr %v1
  %v24 = load i64, ptr %v1
  %v25 = icmp slt i64 %v24, 0
  br i1 %v25, label %b26, label %b27, !prof !0
b26:
  store i64 524288, ptr %v1
  %v28 = call i64 @thalweg_poll(i64 %a1)
  %v29 = icmp slt i64 %v28, 0
  br i1 %v29, label %b30, label %b31
b30:
  %v32 = inttoptr i64 %a1 to ptr
  %v33 = load atomic i64, ptr %v32 seq_cst, align 8
  %v34 = icmp slt i64 %v33, 0
  %v35 = getelementptr i8, ptr %v32, i64 64
  %v36 = load atomic i64, ptr %v35 seq_cst, align 8
  %v37 = icmp sle i64 %v36, %v21
  %v38 = and i1 %v34, %v37
  br i1 %v38, label %b39, label %b40
b39:
  store i64 %v28, ptr %v0
  br label %b2
b41:
  br label %b40
b40:
  br label %b31
b31:
  br label %b27
b27:
  %v44 = icmp slt i64 %v18, %v43
  %v47 = icmp sle i64 %v46, %v18
  %v48 = or i1 %v44, %v47
  br i1 %v48, label %b49, label %b50
b49:
  store i64 %v43, ptr %v51
  %v77 = mul i64 %v18, 240
  %v79 = getelementptr i8, ptr %v4, i64 %v77
  %v82 = getelementptr i8, ptr %v79, i64 176
  br label %b52
b52:
  %v54 = load i64, ptr %v51
  %v55 = icmp sge i64 %v54, %v46
  br i1 %v55, label %b53, label %b56
b56:
  %v57 = load i64, ptr %v1
  %v58 = sub i64 %v57, 58
  store i64 %v58, ptr %v1
  %v59 = load i64, ptr %v1
  %v60 = icmp slt i64 %v59, 0
  br i1 %v60, label %b61, label %b62, !prof !0
b61:
  store i64 524288, ptr %v1
  %v63 = call i64 @thalweg_poll(i64 %a1)
  %v64 = icmp slt i64 %v63, 0
  br i1 %v64, label %b65, label %b66
b65:
  %v67 = inttoptr i64 %a1 to ptr
  %v68 = load atomic i64, ptr %v67 seq_cst, align 8
  %v69 = icmp slt i64 %v68, 0
  %v70 = getelementptr i8, ptr %v67, i64 64
  %v71 = load atomic i64, ptr %v70 seq_cst, align 8
  %v72 = icmp sle i64 %v71, %v21
  %v73 = and i1 %v69, %v72
  br i1 %v73, label %b74, label %b75
b74:
  store i64 %v63, ptr %v0
  br label %b2
b76:
  br label %b75
b75:
  br label %b66
b66:
  br label %b62
b62:
  %v78 = mul i64 %v54, 4
  %v80 = getelementptr i8, ptr %v79, i64 %v78
  %v81 = load i32, ptr %v80, align 1
  %v83 = load <16 x i32>, ptr %v82, align 1
  %v85 = mul i64 %v54, 240
  %v87 = getelementptr i8, ptr %v86, i64 %v85
  %v88 = getelementptr i8, ptr %v87, i64 176
  %v89 = load <16 x i32>, ptr %v88, align 1
  %v90 = insertelement <1 x i32> poison, i32 %v81, i32 0
  %v91 = shufflevector <1 x i32> %v90, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v92 = add <16 x i32> %v91, %v89
  %v93 = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %v83, <16 x i32> %v92)
  store i64 0, ptr %v94
  %v105 = shufflevector <1 x i32> %v90, <1 x i32> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b95
b95:
  %v97 = load i64, ptr %v94
  %v98 = icmp sge i64 %v97, 1
  br i1 %v98, label %b96, label %b99
b99:
  %v100 = mul i64 %v97, 128
  %v101 = getelementptr i8, ptr %v79, i64 %v100
  %v102 = load <32 x i32>, ptr %v101, align 1
  %v103 = getelementptr i8, ptr %v87, i64 %v100
  %v104 = load <32 x i32>, ptr %v103, align 1
  %v106 = add <32 x i32> %v105, %v104
  %v107 = call <32 x i32> @llvm.smin.v32i32(<32 x i32> %v102, <32 x i32> %v106)
  store <32 x i32> %v107, ptr %v101, align 1
  %v108 = add nsw i64 %v97, 1
  store i64 %v108, ptr %v94
  br label %b95
b96:
  store i64 32, ptr %v109
  br label %b110
b110:
  %v112 = load i64, ptr %v109
  %v113 = icmp sge i64 %v112, 48
  br i1 %v113, label %b111, label %b114
b114:
  %v115 = mul i64 %v112, 4
  %v116 = getelementptr i8, ptr %v79, i64 %v115
  %v117 = load <16 x i32>, ptr %v116, align 1
  %v118 = getelementptr i8, ptr %v87, i64 %v115
  %v119 = load <16 x i32>, ptr %v118, align 1
  %v120 = add <16 x i32> %v91, %v119
  %v121 = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %v117, <16 x i32> %v120)
  store <16 x i32> %v121, ptr %v116, align 1
  %v122 = add nsw i64 %v112, 16
  store i64 %v122, ptr %v109
  br label %b110
b111:
  store <16 x i32> %v93, ptr %v82, align 1
  %v123 = add nsw i64 %v54, 1
  store i64 %v123, ptr %v51
  br label %b52
b53:
  br label %b42
b124:
  br label %b50
b50:
  br label %b42
b42:
  %v125 = add nsw i64 %v18, 1
  store i64 %v125, ptr %v15
  br label %b16
b17:
  br label %b2
b2:
  %v126 = load i64, ptr %v0
  ret i64 %v126
b127:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
